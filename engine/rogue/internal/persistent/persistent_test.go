package persistent_test

import (
	"maps"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"robotworld/engine/enginetest"
	"robotworld/engine/rogue/internal/persistent"
)

// Each test changes any earlier copy at random, beside a plain slice or map, and
// then checks every copy. That also shows that no change reached an original.

func TestListActsLikeASliceThatIsCopied(t *testing.T) {
	enginetest.FixSeed(t)
	rapid.Check(t, func(t *rapid.T) {
		lists, models := []persistent.List[int]{{}}, [][]int{nil}
		for range 30 {
			from := len(lists) - 1 - rapid.IntRange(0, len(lists)-1).Draw(t, "age")
			list, model := lists[from], slices.Clone(models[from])
			i, value := rapid.IntRange(0, len(model)).Draw(t, "index"), rapid.IntRange(0, 5).Draw(t, "value")
			switch change := rapid.IntRange(0, 2).Draw(t, "change"); {
			case change == 0 || i == len(model):
				values := slices.Repeat([]int{value}, rapid.SampledFrom([]int{0, 1, 65, 127, 129}).Draw(t, "count"))
				list, model = list.Insert(i, values...), slices.Insert(model, i, values...)
			case change == 1:
				list, model = list.Delete(i), slices.Delete(model, i, i+1)
			default:
				list, model[i] = list.Set(i, value), value
			}
			lists, models = append(lists, list), append(models, model)
		}
		for n, list := range lists {
			checkList(t, list, models[n])
		}
	})
}

func checkList(t *rapid.T, list persistent.List[int], model []int) {
	if got := slices.Collect(list.All()); !slices.Equal(got, model) || list.Len() != len(model) {
		t.Fatalf("got %v of length %d, want %v", got, list.Len(), model)
	}
	var groups []persistent.Group[int]
	for i, value := range model {
		if list.At(i) != value {
			t.Fatalf("index %d has %d, want %d", i, list.At(i), value)
		}
		if g := slices.IndexFunc(groups, func(g persistent.Group[int]) bool { return g.Value == value }); g >= 0 {
			groups[g].Count++
		} else {
			groups = append(groups, persistent.Group[int]{Value: value, First: i, Count: 1})
		}
	}
	if !slices.Equal(list.Groups(), groups) {
		t.Fatalf("got groups %v, want %v", list.Groups(), groups)
	}
}

func TestArrayActsLikeAMapThatIsCopied(t *testing.T) {
	const size = 300
	enginetest.FixSeed(t)
	rapid.Check(t, func(t *rapid.T) {
		arrays, models := []persistent.Array[int]{{}}, []map[int]int{{}}
		for range 10 {
			from := len(arrays) - 1 - rapid.IntRange(0, len(arrays)-1).Draw(t, "age")
			array, model := arrays[from].Fork(), maps.Clone(models[from])
			for _, i := range rapid.SliceOfN(rapid.IntRange(0, size-1), 0, 4).Draw(t, "indexes") {
				model[i] = rapid.IntRange(0, 3).Draw(t, "value")
				array.Set(i, model[i])
			}
			maps.DeleteFunc(model, func(_, value int) bool { return value == 0 })
			arrays, models = append(arrays, array), append(models, model)
		}
		for n, array := range arrays {
			if got := maps.Collect(array.NonZero()); !maps.Equal(got, models[n]) {
				t.Fatalf("got %v, want %v", got, models[n])
			}
			for i := range size {
				if array.At(i) != models[n][i] {
					t.Fatalf("index %d has %d, want %d", i, array.At(i), models[n][i])
				}
			}
		}
	})
}
