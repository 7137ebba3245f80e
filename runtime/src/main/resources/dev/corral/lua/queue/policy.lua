-- Reads the eviction policy of the node that holds a queue. Changes nothing.
-- KEYS: see lanes.lua; they only choose the node
-- Returns: maxmemory-policy, or '' when Redis does not show it
local info = redis.pcall('INFO', 'memory')
return type(info) == 'string' and string.match(info, 'maxmemory_policy:(%S+)') or ''
