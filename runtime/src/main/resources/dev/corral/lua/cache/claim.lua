-- Decides who loads an entry.
-- KEYS: 1 entry, then its epochs
-- ARGV: 1 the terms that follow, as 64-bit integers
-- Returns: a lease: load it; 0: load it, but keep it private; {stamp, entry}: a value is there; {lease, ms}: wait
local shape, stamp, evictedAt, since, newEpoch, epochLife, markerLife, settle, id, leaseTime, maxWait, rejected, refresh,
  connected = unpackAt('>i8i8i8i8i8i8i8i8i8i8i8i8i8i8', ARGV[1])
local now = NOW_MILLIS
stamp, evictedAt = stampOf(KEYS, stamp, evictedAt, newEpoch, epochLife)
local entry = open(KEYS[1], shape)
evictedAt = max(evictedAt, entry.evictedAt)

if entry.value and entry.value.stamp ~= stamp then entry.value = false end
local value, lease = entry.value, entry.lease
if value and value.freshUntil > now and (value.freshUntil ~= rejected or (refresh == 1 and value.refreshAt > now)) then
  return {stamp, value.bytes}
end

if lease and lease.heldUntil > now and lease.stamp == stamp then
  -- A caller with a database connection must not wait for a loader that may need that very connection.
  local starves = connected > lease.connected
  if refresh == 1 or (now < lease.helpAt and not starves) then
    if refresh == 0 and lease.watched == 0 then
      lease.watched = 1
      save(entry)
    end
    return {lease.id, min(lease.heldUntil, lease.helpAt) - now}
  end
  if outdated(since, evictedAt, markerLife - settle) then return 0 end
  if now >= lease.helpAt then
    lease.helpers = min(lease.helpers + 1, 10)
    lease.helpAt = now + maxWait * 2 ^ lease.helpers
  end
  lease.runners, lease.connected = min(lease.runners + 1, 255), max(lease.connected, connected)
  lease.heldUntil, lease.watched = now + leaseTime, 1
  save(entry)
  return lease.id
end

if outdated(since, evictedAt, markerLife - settle) then return 0 end
if value and refresh == 1 then value.refreshAt = now + leaseTime end
entry.lease = {stamp = stamp, id = id, heldUntil = now + leaseTime, helpAt = now + maxWait,
  settledAt = settlesAt(evictedAt, settle), helpers = 0, runners = 1, connected = connected,
  watched = lease and lease.watched or 0}
save(entry)
return id
