package engine

// Key is a key that has a meaning in the links of every game. A game's own
// keys, such as size, are plain strings in its setup.
type Key uint8

// The keys. docs/links.md says what each one means.
const (
	// Of a game's record.
	GameKey Key = iota
	VersionKey
	RulesKey
	SeedKey
	BoardKey
	MovesKey
	RedoKey
	TurnsKey
	HintsKey
	UndosKey
	RestartsKey

	// Of the page that shows it.
	EndKey
	TitleKey
	EmbedKey
	ToolsKey
	FairKey
	EditKey
	ReplayKey
	FromKey
	DailyKey
	BeatKey

	// Of a save.
	SumKey
	TimeKey
	StatusKey
	OriginKey

	// Of an assignment and its tasks.
	AssignmentKey
	StudentKey
	OpenKey
	DraftKey
	HandInKey
	ParKey
	WeightKey
	GoalKey
	WithinKey
	ReachKey
	IDKey
	TextKey

	// Of the workshop.
	WorkshopKey
	CaseKey
)

// keyNames is the one table of keys. No custom piece may have one of these names.
var keyNames = [...]string{
	GameKey:       "game",
	VersionKey:    "v",
	RulesKey:      "rules",
	SeedKey:       "seed",
	BoardKey:      "board",
	MovesKey:      "moves",
	RedoKey:       "redo",
	TurnsKey:      "turns",
	HintsKey:      "hints",
	UndosKey:      "undos",
	RestartsKey:   "restarts",
	EndKey:        "end",
	TitleKey:      "title",
	EmbedKey:      "embed",
	ToolsKey:      "tools",
	FairKey:       "fair",
	EditKey:       "edit",
	ReplayKey:     "replay",
	FromKey:       "from",
	DailyKey:      "daily",
	BeatKey:       "beat",
	SumKey:        "sum",
	TimeKey:       "at",
	StatusKey:     "status",
	OriginKey:     "origin",
	AssignmentKey: "assignment",
	StudentKey:    "student",
	OpenKey:       "open",
	DraftKey:      "draft",
	HandInKey:     "handin",
	ParKey:        "par",
	WeightKey:     "weight",
	GoalKey:       "goal",
	WithinKey:     "within",
	ReachKey:      "reach",
	IDKey:         "id",
	TextKey:       "text",
	WorkshopKey:   "workshop",
	CaseKey:       "case",
}

func namesOf(keys ...Key) []string {
	names := make([]string, len(keys))
	for i, key := range keys {
		names[i] = key.String()
	}
	return names
}

// String returns the key as a link spells it.
func (k Key) String() string { return keyNames[k] }

// Lookup returns the value of a key, and whether the key is there.
func (f Fields) Lookup(key Key) (value string, found bool) {
	value, found = f[key.String()]
	return value, found
}

// Get returns the value of a key, or "".
func (f Fields) Get(key Key) string { return f[key.String()] }

// Has reports whether a key is there, even with an empty value.
func (f Fields) Has(key Key) bool {
	_, found := f.Lookup(key)
	return found
}

// Set gives a key a value, which may be empty.
func (f Fields) Set(key Key, value string) { f[key.String()] = value }

// Delete takes a key out.
func (f Fields) Delete(key Key) { delete(f, key.String()) }

// BoardSetup returns the setup of a game on a drawn board.
func BoardSetup(board string) Fields { return Fields{BoardKey.String(): board} }
