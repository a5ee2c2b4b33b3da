// The browser's half of app/ui/internal/browser/attributes.go, which says why there is one.

/**
 * @param {Iterable<Element>} list
 * @param {string} spacedNames
 * @returns {(changes: string) => void} a change is an element's number, a name's number and a value
 */
export function attributeWriter(list, spacedNames) {
  const elements = [...list];
  const names = spacedNames.split(" ");
  return (changes) => {
    const fields = changes.split("\0");
    for (let i = 0; i + 2 < fields.length; i += 3) {
      const element = elements[Number(fields[i])];
      const name = names[Number(fields[i + 1])] ?? "";
      const value = fields[i + 2];
      if (value) element?.setAttribute(name, value);
      else element?.removeAttribute(name);
    }
  };
}
