-- Stores a value that was read without a lease, if nothing touched the entry since. A write-through evicts the old
-- value either way; a fill only takes an empty place.
-- KEYS: 1 entry, then its epochs
-- ARGV: 1 the terms that follow, as 64-bit integers; 2 payload; 3 the evict message, empty for a fill
-- Returns: 1 stored; 0 not stored
local shape, stamp, evictedAt, since, newEpoch, epochLife, markerLife, settle, token, ttl, stale, delta =
  unpackAt('>i8i8i8i8i8i8i8i8i8i8i8i8', ARGV[1])
local message = ARGV[3]
stamp, evictedAt = stampOf(KEYS, stamp, evictedAt, newEpoch, epochLife)
local entry = open(KEYS[1], shape)
evictedAt = max(evictedAt, entry.evictedAt)
local touched = outdated(since, evictedAt, markerLife - settle) or (token ~= 0 and entry.writer ~= token)
local old = entry.value

if message == '' then
  if touched or (old and old.stamp == stamp and old.freshUntil > NOW_MILLIS) then return 0 end
  entry.value = newValue(stamp, ARGV[2], ttl, stale, delta, settlesAt(evictedAt, settle))
  save(entry)
  return 1
end

evict(entry, markerLife)
if not touched then entry.value = newValue(stamp, ARGV[2], ttl, stale, old and old.delta or delta, 0) end
save(entry)
signal(message)
return touched and 0 or 1
