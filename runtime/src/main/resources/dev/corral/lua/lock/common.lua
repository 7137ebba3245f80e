-- A lock is one string: '<token> <holder>', then ' <node> <since> <due>' for each JVM in line, oldest first.
-- The holder is an owner ('<node>.<serial>'), or NOBODY, which may be followed by a time until which the lock rests.
-- Times are in microseconds. A place in line lapses when it is due.
-- The key expires with the holder's lease. The line is then lost, and forms again as the JVMs poll.
local NOBODY, STRANGER = '-', '?'
local PLACE_MILLIS = 1000

-- Lua's own conversion to text drops digits of a time in microseconds.
local function digits(number)
  return string.format('%d', number)
end

local NOW_DIGITS = digits(NOW)

local function nodeOf(owner)
  return string.match(owner, '^[^.]+')
end

-- Returns the last token, the holder, and the tail of the value. What Corral did not write counts as held.
local function read(key)
  local value = redis.call('GET', key)
  if not value then return 0, NOBODY, '' end
  local token, holder, tail = string.match(value, '^(%d+) (%S+)(.*)$')
  if not token then return 0, STRANGER, '' end
  return tonumber(token), holder, tail
end

-- Returns the ms until the lock is free: 0 if it is, nil while it has an owner.
local function freeIn(holder)
  local restsUntil = string.match(holder, '^%-(%d*)$')
  return restsUntil and math.max(math.ceil(((tonumber(restsUntil) or 0) - NOW) / 1000), 0)
end

-- Returns the places that have not lapsed, and the index of the node's own if it has one.
local function lineOf(tail, node)
  local line, own = {}, nil
  for waiter, since, due in string.gmatch(tail, ' (%S+) (%d+) (%d+)') do
    if tonumber(due) > NOW then
      line[#line + 1] = { waiter, since, due }
      if waiter == node then own = #line end
    end
  end
  return line, own
end

local function write(key, token, holder, line, millis)
  local value = digits(token) .. ' ' .. holder
  for _, place in ipairs(line) do
    value = value .. ' ' .. table.concat(place, ' ')
  end
  if redis.pcall('SET', key, value, 'PX', millis).err then
    -- A full Redis lets a script go on once it has written, and PEXPIRE counts. Any other error comes back here.
    redis.call('PEXPIRE', key, millis)
    redis.call('SET', key, value, 'PX', millis)
  end
end

-- The clock makes tokens grow when the key is gone, and the last token does when the clock has gone back.
local function grant(key, lastToken, owner, line, leaseMillis)
  local token = math.max(lastToken + 1, NOW)
  write(key, token, owner, line, leaseMillis)
  return token
end
