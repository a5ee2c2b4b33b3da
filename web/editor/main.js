// The editor. The build bundles this module with its npm packages, and adds every .css file of this folder to the page.

export {};
