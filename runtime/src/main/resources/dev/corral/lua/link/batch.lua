-- Runs one step for each of several callers. An error in one step leaves the others alone.
-- KEYS: each caller's keys, equally many each
-- ARGV: each caller's arguments, equally many each; then the channel; then the number of callers
-- Returns: Redis's time in microseconds, then each caller's result or error
-- There is no shebang line: with one, a full Redis would refuse even a step that only deletes.
local callers, channel = tonumber(ARGV[#ARGV]), ARGV[#ARGV - 1]
local clock = redis.call('TIME')
local NOW = clock[1] * 1000000 + clock[2]
local FINISH

local function signal(message)
  redis.pcall('PUBLISH', channel, message)
end

--[[libraries]]

local function runStep(KEYS, ARGV)
--[[step]]
end

local function failure(problem)
  return { err = type(problem) == 'table' and problem.err or tostring(problem) }
end

-- The steps share two tables, since making and collecting them would cost as much as a command.
local allKeys, allArguments, keys, arguments, replies = KEYS, ARGV, {}, {}, { NOW, false }
local keysEach, argumentsEach = #allKeys / callers, (#allArguments - 2) / callers
for caller = 0, callers - 1 do
  for i = 1, keysEach do keys[i] = allKeys[caller * keysEach + i] end
  for i = 1, argumentsEach do arguments[i] = allArguments[caller * argumentsEach + i] end
  local ok, result = pcall(runStep, keys, arguments)
  replies[caller + 2] = not ok and failure(result) or result or false
end
if FINISH then
  -- Caught here too, as Redis 6.2 would bury the error's code in a longer message.
  local ok, problem = pcall(FINISH)
  if not ok then return failure(problem) end
end
return replies
