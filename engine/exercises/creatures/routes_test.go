package creatures

import "testing"

func TestAFieldWithMovedCarrotsIsDealtOnlyIfEveryRightRabbitClearsIt(t *testing.T) {
	for drawing, want := range map[string][2]bool{
		"C   R     C":    {true, false},
		"R           C":  {false, false}, // out of reach
		"R  C  C":        {false, false}, // a plan may begin with the far one, and nibble the near one
		"C   R  C     C": {false, true},
	} {
		f := drawField(drawing)
		if got := [2]bool{suitsTheNearest(f), needsAPlan(f)}; got != want {
			t.Errorf("%q suits the nearest carrot, and needs a plan: %v", drawing, got)
		}
	}
}
