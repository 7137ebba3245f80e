-- The ways to count permits, numbered as RedisLimitStore packs them. Times are microseconds. The Budget classes in Java
-- count in the same way.
--
-- Each works on a budget: its rule (per, limit, capacity) and its state (amount, at, latest, log, fullAt), where fullAt
-- is zero for one that nobody has used.
--   wait(budget, cost)    how long until the cost fits; zero if it does now
--   spend(budget, cost)   takes a cost that wait has just found room for
local ceil, min, max = math.ceil, math.min, math.max
local pack, unpackBytes = struct.pack, struct.unpack

-- A log of admissions in which those of one fiftieth of the period share an entry, dated by the latest of them.
-- amount: permits in all entries    at, latest: the newest entry    log: the others, oldest first
local slidingWindow = {}
local ENTRY, ENTRY_BYTES, SLICES = '<dd', 16, 50

-- The log is bytes[from..to] and then what was added. It is joined only when needed, since Lua hashes every copy.
local function logOf(budget)
  return budget.bytes:sub(budget.from, budget.to) .. budget.added
end

function slidingWindow.wait(budget, cost)
  local expired = NOW - budget.per
  while budget.from <= budget.to do
    local at, permits = unpackBytes(ENTRY, budget.bytes, budget.from)
    if at > expired then break end
    budget.amount, budget.from = budget.amount - permits, budget.from + ENTRY_BYTES
  end

  local missing = cost - (budget.limit - budget.amount)
  if missing <= 0 then return 0 end
  local log = logOf(budget)
  for entry = 1, #log, ENTRY_BYTES do
    local at, permits = unpackBytes(ENTRY, log, entry)
    missing = missing - permits
    if missing <= 0 then return at - expired end
  end
  return budget.at - expired
end

function slidingWindow.spend(budget, cost)
  local slice = budget.per / SLICES
  if budget.latest > 0 and NOW - NOW % slice > budget.at then
    budget.added, budget.latest = budget.added .. pack(ENTRY, budget.at, budget.latest), 0
  end
  -- After a failover the clock may be behind the log, whose dates must not fall.
  budget.at = max(budget.at, NOW)
  budget.amount, budget.latest, budget.fullAt = budget.amount + cost, budget.latest + cost, budget.at + budget.per
end

-- A count that starts again at each multiple of the period since 1970.
-- amount: permits spent in the window that ends at fullAt
local fixedWindow = {}

function fixedWindow.wait(budget, cost)
  return cost <= budget.limit - budget.amount and 0 or budget.fullAt - NOW
end

function fixedWindow.spend(budget, cost)
  budget.amount, budget.fullAt = budget.amount + cost, max(budget.fullAt, NOW - NOW % budget.per + budget.per)
end

-- Tokens that flow in at a steady rate. It keeps what is left, not what was spent, so that nodes with different
-- capacities cannot refill it for each other.
-- amount: the tokens that it held at the time at
local tokenBucket = {}
local LONGEST = 1e15 -- About thirty years, which keeps sums of times exact.

local function tokens(budget)
  if budget.fullAt == 0 then return budget.capacity end
  return min(budget.capacity, budget.amount + max(0, NOW - budget.at) * budget.limit / budget.per)
end

-- One microsecond is added, so that rounding never leaves a caller just short.
local function timeToGain(budget, more)
  return max(0, budget.at - NOW) + min(LONGEST, ceil(more * budget.per / budget.limit) + 1)
end

function tokenBucket.wait(budget, cost)
  local held = tokens(budget)
  -- A faster rule may have written it last, and then it expires sooner than this one would fill it.
  return held >= cost and 0 or min(timeToGain(budget, cost - held), budget.fullAt - NOW)
end

function tokenBucket.spend(budget, cost)
  budget.amount, budget.at = tokens(budget) - cost, max(budget.at, NOW)
  -- Never brought forward: a node with a larger bucket would find no key, and so a full one.
  budget.fullAt = max(budget.fullAt, NOW + timeToGain(budget, budget.capacity - budget.amount))
end

local algorithms = { [0] = slidingWindow, fixedWindow, tokenBucket }
