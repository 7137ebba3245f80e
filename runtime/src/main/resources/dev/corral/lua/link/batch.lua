-- Runs one step for each of several callers. An error in one step leaves the others alone.
-- KEYS: each caller's keys
-- ARGV: each caller's arguments; then the channel; then, packed as RUN, each run of callers that are alike
-- Returns: Redis's time in microseconds, then each caller's result or error
-- There is no shebang line: with one, a full Redis would refuse even a step that only deletes.
local RUN = '>BBI4I4' -- callers, their step, and how many keys and arguments each has
local channel = ARGV[#ARGV - 1]
local clock = redis.call('TIME')
local NOW = clock[1] * 1000000 + clock[2]
local FINISH

local function signal(message)
  redis.pcall('PUBLISH', channel, message)
end

--[[libraries]]

local function runStep(step, KEYS, ARGV)
--[[steps]]
end

local function failure(problem)
  return { err = type(problem) == 'table' and problem.err or tostring(problem) }
end

-- The steps share two tables, since making and collecting them would cost as much as a command.
local allKeys, allArguments, keys, arguments, replies = KEYS, ARGV, {}, {}, { NOW, false }
local runs, runAt, keyAt, argumentAt, replyAt = ARGV[#ARGV], 1, 0, 0, 2
while runAt <= #runs do
  local callers, step, keyCount, argumentCount, nextRun = struct.unpack(RUN, runs, runAt)
  for i = #keys, keyCount + 1, -1 do keys[i] = nil end
  for i = #arguments, argumentCount + 1, -1 do arguments[i] = nil end
  for _ = 1, callers do
    for i = 1, keyCount do keys[i] = allKeys[keyAt + i] end
    for i = 1, argumentCount do arguments[i] = allArguments[argumentAt + i] end
    local ok, result = pcall(runStep, step, keys, arguments)
    replies[replyAt] = not ok and failure(result) or result or false
    keyAt, argumentAt, replyAt = keyAt + keyCount, argumentAt + argumentCount, replyAt + 1
  end
  runAt = nextRun
end
if FINISH then
  -- Caught here too, as Redis 6.2 would bury the error's code in a longer message.
  local ok, problem = pcall(FINISH)
  if not ok then return failure(problem) end
end
return replies
