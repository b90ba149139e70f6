// The static site's front door: on to the language in the address, or the browser's.
(() => {
  const doors = [...document.querySelectorAll("a[hreflang]")];
  const wishes = [new URLSearchParams(location.search).get("lang") ?? "", ...navigator.languages];
  const door = wishes.map((wish) => doors.find((link) => link.hreflang === wish.split("-")[0])).find(Boolean);
  if (door) location.replace(door.href);
})();
