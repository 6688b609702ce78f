/** Faces for the 3d6 of the wind's force. */
export const CALM = [1, 1, 1];
export const LIGHT = [2, 2, 2];
export const MODERATE = [3, 3, 3];
export const STRONG = [5, 5, 5];
export const GALE = [6, 5, 5];
export const STORM = [6, 6, 5];
export const HURRICANE = [6, 6, 6];

/** Loads the wind of one day after another. */
export const createWindFaces = (...days) => ({ "wind-force": days.flat() });
