-- Decides who loads an entry.
-- KEYS: 1 entry, then its epochs
-- ARGV: 1 the terms that follow, as 64-bit integers
-- Returns: {0, stamp, entry} a value is there; {1, lease} load it; {2, lease, ms} wait; {3} load it, but keep it private
local shape, stamp, evictedAt, since, newEpoch, epochLife, markerLife, settle, id, leaseTime, maxWait, rejected, refresh,
  connected = struct.unpack('>i8i8i8i8i8i8i8i8i8i8i8i8i8i8', ARGV[1])
local key, now = KEYS[1], nowMillis()
stamp, evictedAt = stampOf(KEYS, stamp, evictedAt, newEpoch, epochLife)
local entry, raw = open(key)
evictedAt = math.max(evictedAt, entry.evictedAt)

local value, lease = entry.values[shape], entry.leases[shape]
if value and value.stamp ~= stamp then value, entry.values[shape] = nil, nil end
if value and value.freshUntil > now and (value.freshUntil ~= rejected or (refresh == 1 and value.refreshAt > now)) then
  return {0, stamp, raw}
end

if lease and lease.heldUntil > now and lease.stamp == stamp then
  -- A caller with a database connection must not wait for a loader that may need that very connection.
  local starves = connected > lease.connected
  if refresh == 1 or (now < lease.helpAt and not starves) then
    if refresh == 0 and lease.watched == 0 then
      lease.watched = 1
      save(key, entry)
    end
    return {2, lease.id, math.min(lease.heldUntil, lease.helpAt) - now}
  end
  if outdated(since, evictedAt, markerLife - settle) then return {3} end
  if now >= lease.helpAt then
    lease.helpers = math.min(lease.helpers + 1, 10)
    lease.helpAt = now + maxWait * 2 ^ lease.helpers
  end
  lease.runners, lease.connected = math.min(lease.runners + 1, 255), math.max(lease.connected, connected)
  lease.heldUntil, lease.watched = now + leaseTime, 1
  save(key, entry)
  return {1, lease.id}
end

if outdated(since, evictedAt, markerLife - settle) then return {3} end
if value and refresh == 1 then value.refreshAt = now + leaseTime end
entry.leases[shape] = {stamp = stamp, id = id, heldUntil = now + leaseTime, helpAt = now + maxWait,
  settledAt = settlesAt(evictedAt, settle), helpers = 0, runners = 1, connected = connected,
  watched = lease and lease.watched or 0}
save(key, entry)
return {1, id}
