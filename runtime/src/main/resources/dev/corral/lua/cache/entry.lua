-- Library: the layout of a cache entry. It is one string, so that hits merge into MGET; EntryFormat reads it in Java.
--   header   format, last evict (us), write-through token, keep header until, count of values, count of leases
--   value    shape, stamp, fresh until, keep until, next refresh at, load time (us), length, then the payload
--   lease    shape, stamp, id, held until, next helper at, settled at, helpers so far, runners, connected, watched
-- Times are Redis's, in ms unless marked. Each shape of the value type has at most one value and one lease. A step
-- works on those of its own shape, and carries the others along as the bytes that they are.
local FORMAT, HEADER, VALUE, LEASE = 193, '>BI7I6I6BB', '>I6I6I6I6I6I4I4', '>I6I6I6I6I6I6BBBB'
local pack, unpackAt, min, max = struct.pack, struct.unpack, math.min, math.max
local NOW_MILLIS = math.floor(NOW / 1000)
local NO_OTHERS = {values = '', valueCount = 0, leases = '', leaseCount = 0, keepUntil = 0, watched = 0}

local function blank(key, shape)
  return {key = key, shape = shape, evictedAt = 0, writer = 0, keepUntil = 0, value = false, lease = false,
    others = NO_OTHERS}
end

local function carry(entry, value, lease, keepUntil, watched)
  local others = entry.others
  if keepUntil <= NOW_MILLIS then return end
  entry.others = {
    values = others.values .. (value or ''), valueCount = others.valueCount + (value and 1 or 0),
    leases = others.leases .. (lease or ''), leaseCount = others.leaseCount + (lease and 1 or 0),
    keepUntil = max(others.keepUntil, keepUntil), watched = max(others.watched, watched),
  }
end

local function parse(entry, raw)
  local format, values, leases, at
  format, entry.evictedAt, entry.writer, entry.keepUntil, values, leases, at = unpackAt(HEADER, raw)
  for _ = 1, format == FORMAT and values or 0 do
    local shape, stamp, freshUntil, keepUntil, refreshAt, delta, length, from = unpackAt(VALUE, raw, at)
    if shape == entry.shape then
      entry.value = {stamp = stamp, freshUntil = freshUntil, keepUntil = keepUntil, refreshAt = refreshAt, delta = delta,
        bytes = raw, from = from, length = length}
    elseif entry.shape then
      carry(entry, raw:sub(at, from + length - 1), nil, keepUntil, 0)
    end
    at = from + length
  end
  for _ = 1, format == FORMAT and leases or 0 do
    local shape, stamp, id, heldUntil, helpAt, settledAt, helpers, runners, connected, watched, after =
      unpackAt(LEASE, raw, at)
    if shape == entry.shape then
      entry.lease = {stamp = stamp, id = id, heldUntil = heldUntil, helpAt = helpAt, settledAt = settledAt,
        helpers = helpers, runners = runners, connected = connected, watched = watched}
    else
      carry(entry, nil, raw:sub(at, after - 1), heldUntil, watched)
    end
    at = after
  end
  return format == FORMAT and at == #raw + 1
end

-- Anything unreadable, a key of another type included, counts as empty. Without a shape, no value is read.
local function open(key, shape)
  local entry, raw = blank(key, shape), redis.pcall('GET', key)
  if type(raw) ~= 'string' then return entry end
  local ok, whole = pcall(parse, entry, raw)
  return ok and whole and entry or blank(key, shape)
end

-- Writes what is still alive, to expire with the last of it.
local function save(entry)
  local v, l, others = entry.value, entry.lease, entry.others
  local last, values, leases = max(entry.keepUntil, others.keepUntil), others.valueCount, others.leaseCount
  local value, payload, lease = '', '', ''
  if v and v.keepUntil > NOW_MILLIS then
    value = pack(VALUE, entry.shape, v.stamp, v.freshUntil, v.keepUntil, v.refreshAt, v.delta, v.length)
    payload = v.from == 1 and v.bytes or v.bytes:sub(v.from, v.from + v.length - 1)
    values, last = values + 1, max(last, v.keepUntil)
  end
  if l and l.heldUntil > NOW_MILLIS then
    lease = pack(LEASE, entry.shape, l.stamp, l.id, l.heldUntil, l.helpAt, l.settledAt, l.helpers, l.runners,
      l.connected, l.watched)
    leases, last = leases + 1, max(last, l.heldUntil)
  end
  if last <= NOW_MILLIS then return redis.call('DEL', entry.key) end
  local header = pack(HEADER, FORMAT, entry.evictedAt, entry.writer, entry.keepUntil, values, leases)
  -- Redis 7.2.0 to 7.2.4 would pass a round number on as 1e+8.
  redis.call('SET', entry.key, header .. value .. payload .. others.values .. lease .. others.leases,
    'PX', string.format('%d', last - NOW_MILLIS))
end

-- What is loaded before an evict has settled may come from a lagging replica, so it expires then.
local function newValue(stamp, payload, ttl, stale, delta, settledAt)
  local freshUntil, keepUntil = NOW_MILLIS + ttl, NOW_MILLIS + ttl + stale
  if settledAt > 0 then freshUntil, keepUntil = min(freshUntil, settledAt), min(keepUntil, settledAt) end
  return {stamp = stamp, freshUntil = freshUntil, keepUntil = keepUntil, refreshAt = 0, delta = delta, bytes = payload,
    from = 1, length = #payload}
end

local function settlesAt(evictedAt, settle)
  local at = settle > 0 and math.floor(evictedAt / 1000) + settle or 0
  return at > NOW_MILLIS and at or 0
end

-- Leaves no value, lease or token, only the time. Waiters wake to load anew.
local function evict(entry, markerLife)
  if entry.others.watched == 1 or (entry.lease and entry.lease.watched == 1) then signal('w' .. entry.key) end
  entry.evictedAt, entry.writer, entry.keepUntil = NOW, 0, NOW_MILLIS + markerLife
  entry.value, entry.lease, entry.others = false, false, NO_OTHERS
end
