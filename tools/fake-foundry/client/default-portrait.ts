/** The image of an actor or token that has none of its own. Foundry also has a default. */
export const DEFAULT_PORTRAIT: string = `data:image/svg+xml,${encodeURIComponent(
  '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 8 8" width="128" height="128" fill="#eee"><circle cx="4" cy="4" r="3.7" fill="#39424c" stroke="#eee" stroke-width=".3"/><circle cx="4" cy="3" r="1.2"/><path d="M1.9 6.2a2.15 2.15 0 0 1 4.2 0a3.2 3.2 0 0 1-4.2 0"/></svg>',
)}`;
