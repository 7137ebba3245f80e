-- Reads each budget once per batch, however many steps use it, and at the end writes those that they marked as changed.
--
-- A key holds one record for each algorithm and period in use: normally one, and two while a deploy changes them. A
-- record means nothing under another period, and overwriting it would let old and new nodes refill each other's budget.
-- A new limit or burst applies to the record as it is.
local RECORD = '<BdddddH' -- algorithm, per, fullAt, amount, at, latest, and the length of the log, which follows
local DEMAND = '>Bi8i8i8i8' -- algorithm, per, limit, capacity, cost
local opened = {}

local function read(key, kind, per)
  local value, from = redis.call('GET', key) or '', 1
  local budget = {
    kind = kind, per = per, limit = 0, capacity = 0, cost = 0, fullAt = 0, amount = 0, at = 0, latest = 0,
    bytes = value, from = 1, to = 0, added = '', others = '', othersFullAt = 0, changed = false,
  }
  while from <= #value do
    local itsKind, itsPer, fullAt, amount, at, latest, logBytes, log = unpackBytes(RECORD, value, from)
    local to = log + logBytes - 1
    if to > #value then error('The key does not hold a budget') end
    if fullAt > NOW then
      if itsKind == kind and itsPer == per then
        budget.fullAt, budget.amount, budget.at, budget.latest, budget.from, budget.to = fullAt, amount, at, latest, log, to
      else
        budget.others, budget.othersFullAt = budget.others .. value:sub(from, to), max(budget.othersFullAt, fullAt)
      end
    end
    from = to + 1
  end
  return budget
end

local function write(key, budget)
  if not budget.changed then return end
  local log, added = budget.bytes:sub(budget.from, budget.to), budget.added
  local head = pack(RECORD, budget.kind, budget.per, budget.fullAt, budget.amount, budget.at, budget.latest, #log + #added)
  local ttlMillis = ceil((max(budget.fullAt, budget.othersFullAt) - NOW) / 1000) + 1
  redis.call('SET', key, head .. log .. added .. budget.others, 'PX', string.format('%d', ttlMillis))
end

-- Returns the budget of a key, set to the demand's rule and cost.
local function open(key, demand)
  local kind, per, limit, capacity, cost = unpackBytes(DEMAND, demand)
  local budget = opened[key]
  if not budget or budget.kind ~= kind or budget.per ~= per then
    if budget then write(key, budget) end
    budget = read(key, kind, per)
    opened[key] = budget
  end
  budget.limit, budget.capacity, budget.cost = limit, capacity, cost
  return budget
end

FINISH = function()
  for key, budget in pairs(opened) do write(key, budget) end
end
