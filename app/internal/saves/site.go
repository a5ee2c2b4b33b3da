package saves

import (
	"slices"
	"strconv"
	"strings"
)

// revisionsToTry is how many of a Moodle file's earlier addresses are searched for the first release's saves.
const revisionsToTry = 50

// siteNames returns the name under which a site keeps its autosaves, and then
// the names that it may have had in the first release.
//
// The name is the site's path, less the number in a Moodle path such as
// /pluginfile.php/31/mod_resource/content/4/, which goes up at every edit.
func siteNames(path string) []string {
	folders := strings.Split(path, "/")
	module := slices.IndexFunc(folders, func(folder string) bool { return strings.HasPrefix(folder, "mod_") })
	if module < 0 || module+2 >= len(folders) || folders[module+1] != "content" {
		return []string{path}
	}
	revision, err := strconv.Atoi(folders[module+2])
	if err != nil {
		return []string{path}
	}
	withRevision := func(revision string) string {
		folders[module+2] = revision
		return strings.Join(folders, "/")
	}
	names := []string{withRevision("*")}
	for earlier := revision; earlier >= max(0, revision-revisionsToTry); earlier-- {
		names = append(names, withRevision(strconv.Itoa(earlier)))
	}
	return names
}
