package link_test

import (
	"reflect"
	"testing"

	"robotworld/app/link"
	"robotworld/engine"
)

var oddLinks = []string{
	"", "#50%", "https://x.example/?a=b#seed=7&title=100%", "v=99", "game=chess", "seed=7&moves=8865x",
	"seed=1&size=99999x3",
	"seed=w&size=5x4&robots=2&diagonal=1&fast=1&walls=1&scrap=0&portals=2.3,0.0&mode=versus&moves=55&redo=5&turns=9",
	"board=O@.P/.%23*./D.RF&mode=coop&moves=45&hints=1", "board=%FF%FE@%00", "game=rogue&seed=3&moves=56gada",
	"game=rogue&board=Title%0D6+3%0D@C)]!G%0DL~SR.%0DA*&moves=6ga6gaubdasa5gZZZZz",
	"game=rogue&board=RobotWorld+rules+2/@^T_/XO+K/A*=E&moves=656", "game=rogue&v=1&board=robotworld+rules+99/@..",
}

// expectSound opens a link that was read, and checks that what comes of it survives a link of its own.
func expectSound(t *testing.T, l link.Link) {
	t.Helper()
	session, _ := engine.Open(l.Record, engine.Unpaced) // a refused move still leaves a game
	if session == nil {
		return
	}
	whole := l.Whole(session.Record())
	read, err := link.Parse(whole.String(), games...)
	if len(whole.String()) > engine.MaxLinkBytes {
		return
	} else if err != nil {
		t.Fatalf("%s: %v", whole, err)
	}
	again, err := engine.Open(read.Record, engine.Unpaced)
	if err != nil || again.Record().String() != session.Record().String() ||
		!reflect.DeepEqual(again.State().World.Board(), session.State().World.Board()) {
		t.Fatalf("%s opens as another game (%v)", whole, err)
	}
}

func FuzzLink(f *testing.F) {
	for _, text := range oddLinks {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		l, err := link.Parse(text, games...)
		if err != nil && !l.OpenEnded() {
			t.Fatalf("%v, but the fallback is %s", err, l)
		}
		expectSound(t, l)
	})
}

func FuzzGameFile(f *testing.F) {
	for _, text := range oddLinks {
		l, _ := link.Parse(text, games...) // the fallback makes a file too
		f.Add(l.File())
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, data string) {
		if l, err := link.ReadFile(data, games...); err == nil {
			expectSound(t, l)
		}
	})
}

func FuzzBoard(f *testing.F) {
	for _, board := range []string{
		"O@.P/.#*./D.RF", "Title\r\n6 3\r\n@c)]!g\r\nL~SR.\r\nA*\xa7", "###/###/###", "3 3\n\n\n\n", "@@@/RRR/PPP",
	} {
		f.Add(board)
	}
	f.Fuzz(func(t *testing.T, board string) {
		for _, game := range games {
			l := link.Link{}.Deal(game, engine.Fields{"board": board})
			l.Record.Moves = "55"
			expectSound(t, l)
		}
	})
}
