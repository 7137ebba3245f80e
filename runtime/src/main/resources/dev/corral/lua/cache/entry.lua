-- Library: the layout of a cache entry. It is one string, so that hits merge into MGET; EntryFormat reads it in Java.
--   header   format, last evict (us), write-through token, keep header until, count of values, count of leases
--   value    shape, stamp, fresh until, keep until, next refresh at, load time (us), length, then the payload
--   lease    shape, stamp, id, held until, next helper at, settled at, helpers so far, runners, connected, watched
-- Times are Redis's, in ms unless marked. Each shape of the value type has at most one value and one lease.
local FORMAT, HEADER, VALUE, LEASE = 193, '>BI7I6I6BB', '>I6I6I6I6I6I4I4', '>I6I6I6I6I6I6BBBB'
local pack, unpackAt = struct.pack, struct.unpack

local function nowMillis()
  return math.floor(NOW / 1000)
end

local function blank()
  return {evictedAt = 0, writer = 0, keepUntil = 0, values = {}, leases = {}}
end

local function parse(raw)
  local format, evictedAt, writer, keepUntil, values, leases, at = unpackAt(HEADER, raw)
  assert(format == FORMAT)
  local entry = {evictedAt = evictedAt, writer = writer, keepUntil = keepUntil, values = {}, leases = {}}
  for _ = 1, values do
    local shape, stamp, freshUntil, staleUntil, refreshAt, delta, length, from = unpackAt(VALUE, raw, at)
    at = from + length
    entry.values[shape] = {stamp = stamp, freshUntil = freshUntil, keepUntil = staleUntil, refreshAt = refreshAt,
      delta = delta, payload = string.sub(raw, from, at - 1)}
  end
  for _ = 1, leases do
    local shape, stamp, id, heldUntil, helpAt, settledAt, helpers, runners, connected, watched
    shape, stamp, id, heldUntil, helpAt, settledAt, helpers, runners, connected, watched, at = unpackAt(LEASE, raw, at)
    entry.leases[shape] = {stamp = stamp, id = id, heldUntil = heldUntil, helpAt = helpAt, settledAt = settledAt,
      helpers = helpers, runners = runners, connected = connected, watched = watched}
  end
  assert(at == #raw + 1)
  return entry
end

-- Anything unreadable, a key of another type included, counts as empty.
local function open(key)
  local raw = redis.pcall('GET', key)
  if type(raw) == 'string' then
    local readable, entry = pcall(parse, raw)
    if readable then return entry, raw end
  end
  return blank()
end

-- Writes what is still alive, to expire with the last of it.
local function save(key, entry)
  local now, last, body, values, leases = nowMillis(), entry.keepUntil, '', 0, 0
  for shape, v in pairs(entry.values) do
    if v.keepUntil > now then
      body = body .. pack(VALUE, shape, v.stamp, v.freshUntil, v.keepUntil, v.refreshAt, v.delta, #v.payload) .. v.payload
      values, last = values + 1, math.max(last, v.keepUntil)
    end
  end
  for shape, l in pairs(entry.leases) do
    if l.heldUntil > now then
      body = body .. pack(LEASE, shape, l.stamp, l.id, l.heldUntil, l.helpAt, l.settledAt, l.helpers, l.runners,
        l.connected, l.watched)
      leases, last = leases + 1, math.max(last, l.heldUntil)
    end
  end
  if last <= now then return redis.call('DEL', key) end
  -- Redis 7.2.0 to 7.2.4 would pass a round number on as 1e+8.
  redis.call('SET', key, pack(HEADER, FORMAT, entry.evictedAt, entry.writer, entry.keepUntil, values, leases) .. body,
    'PX', string.format('%d', last - now))
end

-- What is loaded before an evict has settled may come from a lagging replica, so it expires then.
local function newValue(stamp, payload, ttl, stale, delta, settledAt)
  local now = nowMillis()
  local freshUntil, keepUntil = now + ttl, now + ttl + stale
  if settledAt > 0 then
    freshUntil, keepUntil = math.min(freshUntil, settledAt), math.min(keepUntil, settledAt)
  end
  return {stamp = stamp, freshUntil = freshUntil, keepUntil = keepUntil, refreshAt = 0, delta = delta, payload = payload}
end

local function settlesAt(evictedAt, settle)
  local at = math.floor(evictedAt / 1000) + settle
  return (settle > 0 and at > nowMillis()) and at or 0
end

-- The entry after an evict: no value, lease or token, only the time. Waiters wake to load anew.
local function evicted(key, entry, markerLife)
  for _, lease in pairs(entry.leases) do
    if lease.watched == 1 then signal('w' .. key) end
  end
  local marker = blank()
  marker.evictedAt, marker.keepUntil = NOW, nowMillis() + markerLife
  return marker
end
