-- Library: epochs. Each cache and tag has a key with a random id, the time of its last evict (us) and its own expiry.
-- A value carries the sum of its epochs' ids as a stamp, so a new id, or a lost key, ends every value under it.
local EPOCH, ID_RANGE = '>I6I7I6', 2 ^ 48
local known, now = {}, math.floor(NOW / 1000)

local function setEpoch(key, id, evictedAt, life)
  redis.call('SET', key, struct.pack(EPOCH, id, evictedAt, now + life), 'PX', string.format('%d', life))
end

-- The epoch's id and last evict. Creates it if need be, and keeps it for at least `life` more ms.
local function epoch(key, newId, life)
  local e = known[key]
  if not e then
    local raw = redis.pcall('GET', key)
    e = (type(raw) == 'string' and #raw == 19) and {struct.unpack(EPOCH, raw)} or {newId, 0, 0}
    known[key] = e
  end
  if e[3] < now + life then
    setEpoch(key, e[1], e[2], 2 * life)
    e[3] = now + 2 * life
  end
  return e[1], e[2]
end

-- Adds the epochs in KEYS[2..] to those that the caller read itself, as it must on Cluster.
local function stampOf(keys, stamp, evictedAt, newId, life)
  for i = 2, #keys do
    local id, at = epoch(keys[i], newId, life)
    stamp, evictedAt = (stamp + id) % ID_RANGE, at > evictedAt and at or evictedAt
  end
  return stamp, evictedAt
end

-- Whether a read of the database that began at `since` (us; negative for now) may have missed an evict.
local function outdated(since, evictedAt, longest)
  return since >= 0 and (evictedAt > since or NOW - since > longest * 1000)
end
