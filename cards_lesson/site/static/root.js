// Every script is one folder down from the top of the site.
export const root = new URL("..", import.meta.url).href;
