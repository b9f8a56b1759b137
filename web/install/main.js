/** Starts the install page, or says that it could not. It imports nothing that could fail first. */

try {
  await import("./page.js");
} catch (error) {
  console.error(error);
  document.body.dataset.installer = "failed";
}

export {};
