const UUID_LENGTH = 36;
const MARK_LENGTH = 4;

/**
 * Ends a UUID that Ackord made with a checksum of its message's type. A caller may give one send id to several types,
 * and a broker that drops duplicates by id alone would lose all but one. The mark shows which ids are safe there as they are.
 */
export function markedFor(type: string, uuid: string): string {
  // A joined string takes several times the memory while it waits. `toLowerCase` makes it one.
  return (uuid.slice(0, -MARK_LENGTH) + markOf(type)).toLowerCase();
}

/** True for an id that {@link markedFor} made for this type, and for one in 65,536 of other UUIDs. */
export function isMarkedFor(type: string, sendId: string): boolean {
  return sendId.length === UUID_LENGTH && sendId.endsWith(markOf(type));
}

/** FNV-1a, which is quick enough for every send. It must never change, since stored ids carry it. */
function markOf(type: string): string {
  let hash = 0x811c9dc5;
  for (let at = 0; at < type.length; at++) hash = Math.imul(hash ^ type.charCodeAt(at), 0x01000193);
  return ((hash ^ (hash >>> 16)) & 0xffff).toString(16).padStart(MARK_LENGTH, "0");
}
