-- Announces a write-through. A later one, or an evict, takes the token away.
-- KEYS: 1 entry    ARGV: 1 token and marker life, as 64-bit integers
-- Returns: 1
local token, markerLife = struct.unpack('>i8i8', ARGV[1])
local entry = open(KEYS[1])
entry.writer, entry.keepUntil = token, math.max(entry.keepUntil, nowMillis() + markerLife)
save(KEYS[1], entry)
return 1
