package java

import (
	"os"
	"path/filepath"
	"slices"
	"strings"

	"robotworld/web/check/source"
)

// Ending is that of a file of Java.
const Ending = ".java"

// Locate returns the file in a folder that has a class: by its name, or else by what it declares.
func Locate(folder, class string) (string, error) {
	paths, err := source.Under(folder, Ending)
	if err != nil {
		return "", err
	}
	var fitting []string
	for _, path := range paths {
		u := read(path)
		if u.baseName() == class || slices.Contains(u.types, class) {
			fitting = append(fitting, path)
		}
	}
	// Such as "Game.java" beside "Game copy.java". In different folders they may be different people's.
	for _, path := range fitting {
		isElsewhere := func(other string) bool { return filepath.Dir(other) != filepath.Dir(path) }
		isAtTop := filepath.Dir(path) == filepath.Clean(folder)
		if filepath.Base(path) == class+Ending && (isAtTop || !slices.ContainsFunc(fitting, isElsewhere)) {
			return path, nil
		}
	}
	return source.TheOne(folder, "Java class "+class, fitting)
}

// read takes a file that cannot be read for an empty one, since it may have nothing to do with the exercise.
func read(path string) *unit {
	file, _ := source.Read(path)
	file.Path = path
	return outline(file)
}

// gatherer finds the files that one file needs. Only those are compiled, so that
// an error in another exercise, a test or an old copy keeps no step from being checked.
type gatherer struct {
	root     string
	needed   []*unit
	byFolder map[string][]*unit
}

// gather returns a file, and after it all that it needs.
func gather(file source.File) ([]*unit, error) {
	main := outline(file)
	g := gatherer{root: main.root(), needed: []*unit{main}, byFolder: map[string][]*unit{}}
	for done := 0; done < len(g.needed); { // it grows meanwhile
		user := g.needed[done]
		done++
		for _, name := range typesWanted(user) {
			if err := g.add(user, name); err != nil {
				return nil, err
			}
		}
	}
	return g.needed, nil
}

// typeName is a class that a file may mean.
type typeName struct{ pack, name string }

// typesWanted lists all that a file's names could mean. Most of that does not exist.
func typesWanted(u *unit) (wanted []typeName) {
	packs := []string{u.pack}
	imported := map[string]bool{}
	for _, name := range u.imports {
		if pack, isWhole := strings.CutSuffix(name, ".*"); isWhole {
			packs = append(packs, pack)
		}
		imported[name[strings.LastIndex(name, ".")+1:]] = true
	}
	for _, name := range slices.Compact(slices.Sorted(slices.Values(u.names))) {
		parts := strings.Split(name, ".")
		for i := 1; i < len(parts); i++ {
			wanted = append(wanted, typeName{strings.Join(parts[:i], "."), parts[i]})
		}
		for _, pack := range packs {
			if !u.declared[parts[0]] && !imported[parts[0]] {
				wanted = append(wanted, typeName{pack, parts[0]})
			}
		}
	}
	return wanted
}

func (g *gatherer) add(user *unit, wanted typeName) error {
	declares := func(u *unit) bool { return u.pack == wanted.pack && slices.Contains(u.types, wanted.name) }
	if wanted.pack == APIPackage || slices.ContainsFunc(g.needed, declares) {
		return nil
	}
	var found []*unit
	for _, u := range g.near(user, wanted.pack) {
		isNamedSo := u.baseName() == wanted.name
		if isNamedSo && (declares(u) || u.pack == wanted.pack && len(u.types) == 0) {
			found = []*unit{u}
			break
		}
		if declares(u) && !g.repeats(u) {
			found = append(found, u)
		}
	}
	switch {
	case len(found) > 1:
		const message = "both %s and %s have a class %s; move one of them to another folder"
		return source.Errorf(message, found[0].Path, found[1].Path, wanted.name)
	case len(found) == 1 && !slices.Contains(g.needed, found[0]):
		g.needed = append(g.needed, found[0])
		_, err := source.Read(found[0].Path) // now it matters whether that works
		return err
	default:
		return nil
	}
}

// repeats reports whether a file declares a class that is there already, as an old copy does.
func (g *gatherer) repeats(u *unit) bool {
	return slices.ContainsFunc(g.needed, func(have *unit) bool {
		isThere := func(name string) bool { return slices.Contains(have.types, name) }
		return have.pack == u.pack && slices.ContainsFunc(u.types, isThere)
	})
}

// near returns the files beside one, and those in the folder of a package.
func (g *gatherer) near(user *unit, pack string) []*unit {
	beside := filepath.Dir(user.Path)
	own := filepath.Join(g.root, folderName(pack))
	if own == beside {
		return g.in(beside)
	}
	return slices.Concat(g.in(beside), g.in(own))
}

func (g *gatherer) in(folder string) []*unit {
	units, isKnown := g.byFolder[folder]
	if isKnown {
		return units
	}
	entries, _ := os.ReadDir(folder) // most names are no packages
	for _, entry := range entries {
		if source.HasEnding(entry.Name(), Ending) && !strings.HasPrefix(entry.Name(), ".") {
			units = append(units, read(filepath.Join(folder, entry.Name())))
		}
	}
	g.byFolder[folder] = units
	return units
}
