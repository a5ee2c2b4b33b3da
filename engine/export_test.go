package engine

// Keys returns all the keys of the table.
func Keys() []Key {
	keys := make([]Key, len(keyNames))
	for i := range keys {
		keys[i] = Key(i)
	}
	return keys
}
