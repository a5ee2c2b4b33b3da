package notes

// All returns the project's kinds by their prefixes.
func All() map[string]Kind {
	all := map[string]Kind{}
	for _, k := range kinds {
		all[k.prefix] = k
	}
	return all
}
