-- Announces a write-through. A later one, or an evict, takes the token away.
-- KEYS: 1 entry    ARGV: 1 shape, token and marker life, as 64-bit integers
-- Returns: 1
local shape, token, markerLife = unpackAt('>i8i8i8', ARGV[1])
local entry = open(KEYS[1], shape)
entry.writer, entry.keepUntil = token, max(entry.keepUntil, NOW_MILLIS + markerLife)
save(entry)
return 1
