// Opens the database of saved games while the program is still on its way, as the first opening is slow.

/** @returns {Promise<IDBDatabase | null>} null where the browser allows none */
export async function openDatabase() {
  try {
    const request = indexedDB.open("robotworld", 1);
    request.onupgradeneeded = () => request.result.createObjectStore("saves");
    await new Promise((resolve, reject) => {
      request.onsuccess = resolve;
      request.onerror = reject;
    });
    request.result.onclose = letGo;
    request.result.onversionchange = letGo; // whoever deletes or upgrades the database waits for this tab
    return request.result;
  } catch {
    return null;
  }
}

/** Closes the connection, if the browser has not, and opens another. */
export function reopenDatabase() {
  window.robotworld.database = window.robotworld.database.then((old) => {
    old?.close();
    return openDatabase();
  });
}

/** @this {IDBDatabase} */
function letGo() {
  this.close();
  reopenDatabase();
  dispatchEvent(new Event("robotworld-database-closed"));
}
