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
    request.result.onversionchange = () => request.result.close(); // or a later release would wait for this tab
    return request.result;
  } catch {
    return null;
  }
}
