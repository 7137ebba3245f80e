-- A queue is one stream of calls. The calls of one ordering key form a lane, and only a lane's head can be taken.
-- Every step has the same KEYS:
--   1 calls    stream. An entry leaves when its call has run or is dead. Its fields are copied whole, known or not.
--   2 links    hash. <id>: the next id in its lane, or 'k<key>' for the last. 'k<key>': the lane's last id.
--              'r<id>': '<tries> <token>', the token being that of the worker that has the call, or '-'.
--   3 heads    sorted set of ids, by the ms at which each is due. A taken call is due when its lease ends.
--   4 dead     stream. 'queued', 'tries' and 'error', then the call's own fields.
--   5 methods  sorted set of '<format> <method>', by the ms until which some JVM is known to run it.
-- None has a TTL, so only an allkeys eviction policy can drop one.
local NOW_MILLIS = math.floor(NOW / 1000)

local function queueOf(keys)
  return { calls = keys[1], links = keys[2], heads = keys[3], dead = keys[4], methods = keys[5] }
end

local function millisFromNow(millis)
  return string.format('%d', NOW_MILLIS + millis)
end

local function millisOf(id)
  return tonumber(string.match(id, '^%d+'))
end

local function fieldsOf(stream, id)
  local entry = redis.call('XRANGE', stream, id, id)[1]
  return entry and entry[2]
end

local function valueOf(fields, name)
  for i = 1, #fields, 2 do
    if fields[i] == name then return fields[i + 1] end
  end
  return ''
end

-- A full Redis lets a script go on once it has written. Workers must go on: they are what empties it.
local function writeThoughFull(queue)
  redis.call('HDEL', queue.links, '')
end

-- Returns how often the call was taken, and the token that has it.
local function runOf(queue, id)
  local tries, token = string.match(redis.call('HGET', queue.links, 'r' .. id) or '0 -', '^(%d+) (.*)$')
  return tonumber(tries), token
end

local function hold(queue, id, tries, token, millis)
  redis.call('HSET', queue.links, 'r' .. id, tries .. ' ' .. token)
  redis.call('ZADD', queue.heads, millisFromNow(millis), id)
end

-- Returns the ms until the first head is due, and its id; -1 for an empty queue.
local function firstHead(queue)
  local first = redis.call('ZRANGE', queue.heads, 0, 0, 'WITHSCORES')
  if not first[1] then return -1 end
  return math.max(tonumber(first[2]) - NOW_MILLIS, 0), first[1]
end

local function append(queue, fields, wakeUp)
  local id = redis.call('XADD', queue.calls, '*', unpack(fields))
  local lane = 'k' .. valueOf(fields, 'key')
  local last = redis.call('HGET', queue.links, lane)
  if last then
    redis.call('HSET', queue.links, last, id, id, lane, lane, id)
    return
  end
  -- While another head is due, the workers are awake already.
  if firstHead(queue) ~= 0 then signal(wakeUp) end
  redis.call('HSET', queue.links, id, lane, lane, id)
  redis.call('ZADD', queue.heads, millisFromNow(0), id)
end

-- Adds before it deletes: in a Cluster slot that is moving, a key that was emptied cannot be used again.
local function remove(queue, id)
  local after = redis.call('HGET', queue.links, id) or 'k'
  if string.sub(after, 1, 1) == 'k' then
    redis.call('HDEL', queue.links, id, 'r' .. id, after)
  else
    redis.call('ZADD', queue.heads, millisFromNow(math.min(millisOf(after) - NOW_MILLIS, 0)), after)
    redis.call('HDEL', queue.links, id, 'r' .. id)
  end
  redis.call('XDEL', queue.calls, id)
  redis.call('ZREM', queue.heads, id)
end
