package view_test

import (
	"errors"
	"reflect"
	"slices"
	"testing"

	"robotworld/app/internal/work"
	"robotworld/app/link"
	"robotworld/app/view"
	"robotworld/engine/robots"
)

func TestDialogsArePushedAndPopped(t *testing.T) {
	var closed []string
	var d view.Dialogs
	push := func(title string, modeless bool) {
		d.Push(view.Dialog{Title: title, Modeless: modeless, OnClose: func() { closed = append(closed, title) }})
	}
	push("share", true)
	push("saved", false)
	push("download", false)
	d.PopModeless()
	d.Pop()
	if d.Top().Title != "saved" || !d.Modal() {
		t.Errorf("%s shows", d.Top().Title)
	}
	d.Closing(func() { closed = append(closed, "then") })()
	d.Pop()
	if !slices.Equal(closed, []string{"share", "download", "saved", "then"}) {
		t.Errorf("they closed as %v", closed)
	}
}

func TestSameMessageTwiceDiffersForAScreenReader(t *testing.T) {
	var m view.Messages
	m.Refuse(errors.New("a wall is in the way"))
	m.Say("A wall is in the way.")
	m.Add("Go round.")
	if got := m.Status(); got != "A wall is in the way.\u00a0 Go round." {
		t.Errorf("it says %q", got)
	}
}

func TestNoticesReplaceTheirTopicAndOnlyLastingOnesOutliveAGame(t *testing.T) {
	var m view.Messages
	dismissed := false
	m.Notify(view.Notice{Topic: "storage", Text: "old"})
	m.Notify(view.Notice{Topic: "storage", Text: "full", Lasting: true, OnDismiss: func() { dismissed = true }})
	m.ShowAssumptions([]string{"no exit"})
	m.Alert("This link", errors.New("it is cut short"))
	alert, notices := m.Banners()
	if !slices.Equal(append(alert.Texts, notices.Texts...), []string{"This link cannot be opened: it is cut short.", "full", "no exit"}) {
		t.Errorf("it shows %q and %q", alert.Texts, notices.Texts)
	}
	m.Clear()
	if alert, notices = m.Banners(); alert.Texts != nil || len(notices.Texts) != 1 {
		t.Errorf("it shows %q and %q", alert.Texts, notices.Texts)
	}
	notices.Dismiss.Run()
	if _, notices = m.Banners(); !dismissed || notices.Texts != nil {
		t.Error("the notice was not dismissed")
	}
}

func TestTooltipNamesAButtonWhoseLabelMayBeHidden(t *testing.T) {
	for want, command := range map[string]view.Command{
		"Pick up (G)": {Label: "Pick up", Keys: "GP"}, "Share": {Label: "Share", Place: view.Bar}, "": {Label: "Deal"},
		"Close": view.IconButton("close", "close", "Close", nil),
	} {
		if got := command.Tooltip(); got != want {
			t.Errorf("the tooltip is %q, want %q", got, want)
		}
	}
}

func TestLinkLeavesCommandsOut(t *testing.T) {
	l, err := link.Parse("embed=1&tools=undo", robots.Game{})
	offered := view.Buttons(view.Offered(l, []view.Command{{Feature: link.Hint}, {Site: true}, {Action: "undo", Feature: link.Undo}}))
	if err != nil || len(offered) != 1 || offered[0].(view.Command).Action != "undo" {
		t.Errorf("it offers %v (%v)", offered, err)
	}
}

func TestThereIsNoPartForAnIdleTaskNorASpriteForAnUnknownKind(t *testing.T) {
	if part := view.ProgressOf(&work.Worker{}, "Thinking…", nil); part != nil {
		t.Errorf("an idle task shows %v", part)
	}
	if view.SpriteOf(robots.Game{}, "robot") != (view.Sprite{Class: "top top-robots-robot", Symbol: "R"}) || view.SpriteOf(robots.Game{}, "→") != (view.Sprite{}) {
		t.Error("a sprite is wrong")
	}
}

func TestEachFieldThatShowsChangesTheLookOfACommand(t *testing.T) {
	whole := reflect.ValueOf(view.Command{
		Action: "a", Label: "a", Run: func() {}, Keys: "A", Feature: link.Undo, Site: true, Place: view.Bar,
		Detail: "a", Icon: "a", Picture: view.Sprite{Class: "a"}, Board: &view.BoardPicture{}, Class: "a",
		Hooks: map[string]string{"a": "a"}, Tip: "a", Primary: true, Pressed: "true", Disabled: true, Once: true,
	})
	for i := range whole.NumField() {
		var command view.Command
		reflect.ValueOf(&command).Elem().Field(i).Set(whole.Field(i))
		name := whole.Type().Field(i).Name
		shows := !slices.Contains([]string{"Run", "Feature", "Site"}, name)
		if command.LooksLike(view.Command{}) == shows {
			t.Errorf("with only %s set, a command looks like an empty one: %t", name, shows)
		}
	}
}
