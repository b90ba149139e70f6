// Hands a file that the page holds to the browser's downloads.
CardTutor.download = (name, file) => {
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
};
