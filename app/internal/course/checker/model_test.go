package checker_test

import (
	"cmp"
	"encoding/csv"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"robotworld/app/classroom/coursetest"
	"robotworld/app/input"
	"robotworld/app/internal/course/assignment"
	"robotworld/app/internal/pagetest"
	"robotworld/engine/enginetest"
)

// Each task has its own weight, so a grade tells which tasks have counted.
const weighted = "assignment=Model&task1=board%3D@*..R/...../.....%26weight%3D10" +
	"&task2=seed%3D9%26weight%3D30&task3=par%3D2%26weight%3D60"

// withCode has an exercise as its last task.
var withCode = strings.Replace(weighted, "par%3D2", "workshop%3Drobotwars-1", 1)

const codeTask = 3

// In withDesign the games have half of all weight, and design a quarter. Nobody hands code in, so no Python runs.
const withDesign = weighted + "&task4=workshop%3Drobotwars-1%26weight%3D50&design=50"

var taskWeights = []int{10, 30, 60}

// The forms in which a class comes.
const (
	asLines = iota
	asTable
	asWorksheet
	asTeams
	asCanvas
	forms
)

// pupil is what the model knows of one student.
type pupil struct {
	number int
	name   string
	id     string // "" for one who hands in the link to a single game
	team   string
	tasks  []int // one link for each

	overrule, comment string
	design            string // "" where it has no weight
	inMoodle          string // the grade there
	feedback          string // all that Moodle has
	written           []string
	deleted           bool // the comment has been taken out in Moodle
}

// history is a teacher's random dealings with one class.
type history struct {
	t      *testing.T
	tab    *pagetest.Tab
	python *pythons
	set    string
	secret string // that the teacher has typed; "" for none
	form   int
	pupils []*pupil
	links  map[string]string
	table  [][]string // as it was last downloaded; nil before that
	backup string
	words  int
}

// No row holds two students' work, and no grade or word of the teacher's changes unasked.
func TestNoHistoryMixesStudentsOrChangesWhatTheTeacherGave(t *testing.T) {
	enginetest.FixSeed(t)
	links := map[string]string{}
	python := &pythons{t: t}
	rapid.Check(t, func(r *rapid.T) {
		h := &history{t: t, python: python, links: links}
		h.set = rapid.SampledFrom([]string{weighted, withDesign}).Draw(r, "set")
		h.form = rapid.IntRange(0, forms-1).Draw(r, "form")
		if rapid.Uint().Draw(r, "code")%6 == 5 { // seldom, as running code is slow
			h.set = withCode
		}
		h.tab = python.open(h.set)
		h.enrol(r)
		h.mark()
		for row, p := range h.pupils {
			h.typeDesign(row, p, strconv.Itoa(4*row))
		}
		steps := []func(*rapid.T){
			h.overrule, h.overrule, h.comment, h.reload, h.moveHouse, h.restoreOld,
			h.shuffle, h.handInMore, h.upload, h.gradeInMoodle,
			h.giveBackInMoodle, h.deleteInMoodle, h.lendLink, h.changeSecret, h.giveDesign,
		}
		for _, step := range rapid.SliceOfN(rapid.IntRange(0, len(steps)-1), 4, 14).Draw(r, "steps") {
			steps[step](r)
			h.check(r)
		}
	})
}

func (h *history) enrol(r *rapid.T) {
	for number := range rapid.IntRange(2, 5).Draw(r, "students") {
		p := &pupil{number: number + 1, id: fmt.Sprint("id", number)}
		p.name = rapid.SampledFrom([]string{"Ana", "Bo"}).Draw(r, "name")
		p.tasks = rapid.SliceOfNDistinct(rapid.IntRange(1, 3), 1, 2, rapid.ID).Draw(r, "tasks")
		switch kind := rapid.IntRange(0, 3).Draw(r, "kind"); {
		case h.form == asTeams:
			p.team = fmt.Sprint("Team ", number/2)
			p.id = fmt.Sprint("id", number/2)
			p.tasks = []int{1 + number/2}
		case kind == 0:
			p.id = "id0"
		case kind == 1:
			p.id = ""
			p.tasks = []int{1}
		}
		if h.form == asLines && p.id != fmt.Sprint("id", number) { // nothing else would tell the lines apart
			p.name += fmt.Sprint(" ", number)
		}
		h.pupils = append(h.pupils, p)
	}
}

func (h *history) linksOf(p *pupil) (links []string) {
	if p.id == "" {
		return []string{puzzle + "&moves=555"}
	}
	for _, task := range p.tasks {
		key := fmt.Sprint(h.set, p.id, task)
		if h.links[key] == "" {
			h.links[key] = h.linkTo(p, task)
		}
		links = append(links, h.links[key])
	}
	return links
}

// linkTo hands in one task. Beside a game it has wrong code that claims to have passed.
func (h *history) linkTo(p *pupil, task int) string {
	if h.set == withCode && task == codeTask {
		return coursetest.HandInCode(h.set, p.id, "", "", firstStep)
	}
	work := coursetest.Work(h.set, p.id, task)
	work.Results = map[int]assignment.Result{task: work.Results[task]}
	if h.set == withCode {
		work.Code = coursetest.PackCode(work.Assignment, "", "", wrongGame)
	}
	return coursetest.Site + work.Link()
}

// canvasFiles returns names and contents in turn. Every other student hands code in as a file.
func (h *history) canvasFiles(p *pupil) []string {
	name := fmt.Sprintf("%s_%d_", strings.ToLower(p.name), 400+p.number)
	links := h.linksOf(p)
	at := slices.Index(p.tasks, codeTask)
	if h.set != withCode || at < 0 || p.number%2 == 0 {
		return []string{name + "text.html", strings.Join(links, " ")}
	}
	links[at] = coursetest.HandInCode(h.set, p.id, "", "", wrongGame)
	return []string{name + "text.html", strings.Join(links, " "), name + "9001_mine-1.py", firstStep}
}

func (h *history) changeSecret(*rapid.T) {
	if h.set == withCode {
		h.secret = h.newWords()
		h.tab.Fill("secret", h.secret)
		h.mark()
	}
}

func (h *history) inMoodle() bool { return h.form == asWorksheet || h.form == asTeams }

// mark gives the class to the page as it stands now.
func (h *history) mark() {
	var lines, laterLines, files, folders []string
	table := [][]string{{"Name", "Link", "Mail"}}
	worksheet := [][]string{{
		"Identifier", "Full name", "Status", "Group", "Grade", "Maximum grade", "Grade can be changed",
		"Last modified (submission)", "Online text", "Last modified (grade)", "Feedback comments",
	}}
	if h.table != nil {
		table[0] = h.table[0]
	}
	for _, p := range h.pupils {
		links := h.linksOf(p)
		text := strings.Join(links, " ")
		lines = append(lines, p.name+" "+links[0])
		for _, link := range links[1:] {
			laterLines = append(laterLines, p.name+" "+link)
		}
		files = append(files, h.canvasFiles(p)...)
		folder := fmt.Sprintf("%s_%d_assignsubmission_onlinetext/", cmp.Or(p.team, p.name), p.number)
		folders = append(folders, folder+"onlinetext.html", "Hello")
		mail := fmt.Sprintf("s%d@school.example", p.number)
		row := []string{p.name, text, mail}
		if at := slices.IndexFunc(h.table, func(cells []string) bool { return cells[2] == mail }); at >= 0 {
			row = append(row, h.table[at][len(row):]...)
		}
		table = append(table, row)
		worksheet = append(worksheet, []string{
			fmt.Sprint("Participant ", p.number), p.name, "Submitted", p.team, p.inMoodle, "100.00", "Yes",
			"Monday", text, "-", p.feedback,
		})
	}
	switch h.form {
	case asLines:
		h.tab.Fill("students", strings.Join(append(lines, laterLines...), "\n"))
	case asTable:
		h.tab.Pick("Answers.csv", csvOf(table))
	case asCanvas:
		h.tab.Pick("submissions.zip", coursetest.Zip(files...))
	default:
		chosen := []input.File{pagetest.File("Grades.csv", csvOf(worksheet))}
		if h.set != weighted { // only the zip shows that no code is attached
			chosen = append(chosen, pagetest.File("class.zip", coursetest.Zip(folders...)))
		}
		h.tab.PickAll("Choose files", chosen...)
	}
	h.tab.Do("run-check")
}

func csvOf(cells [][]string) string {
	var file strings.Builder
	_ = csv.NewWriter(&file).WriteAll(cells) // writing to memory cannot fail
	return file.String()
}

func (h *history) anyRow(r *rapid.T) (int, *pupil) {
	row := rapid.IntRange(0, len(h.pupils)-1).Draw(r, "row")
	return row, h.pupils[row]
}

func (h *history) overrule(r *rapid.T) {
	row, p := h.anyRow(r)
	typed := rapid.SampledFrom([]string{"", "0", "55", "77.5", "100", "150", "5x"}).Draw(r, "grade")
	typeKeys(h.tab, row, "overrule", typed)
	if typed != "150" && typed != "5x" {
		p.overrule = typed
	}
}

func (h *history) giveDesign(r *rapid.T) {
	row, p := h.anyRow(r)
	h.typeDesign(row, p, rapid.SampledFrom([]string{"0", "50", "77", "100", "150"}).Draw(r, "points"))
}

func (h *history) typeDesign(row int, p *pupil, typed string) {
	if h.set != withDesign {
		return
	}
	pressCell(h.tab, row, 0)
	h.tab.Type(typed)
	h.tab.Press("Escape")
	if typed != "150" {
		p.design = typed
	}
}

func (h *history) newWords() string {
	h.words++
	return fmt.Sprintf("word%d.", h.words)
}

func (h *history) comment(r *rapid.T) {
	row, p := h.anyRow(r)
	p.comment = h.newWords()
	p.deleted = false
	enter(h.tab, row, "comment", p.comment)
}

func (h *history) reload(*rapid.T) {
	h.tab.Reload()
	h.tab.Do("check")
	h.tab.Fill("that you set", h.set)
	h.mark()
}

func (h *history) moveHouse(*rapid.T) {
	h.backup = backUp(h.tab)
	later := h.tab.Browser.Time
	h.tab = h.python.open(h.set)
	h.tab.Browser.Time = later
	restore(h.tab, h.backup)
	h.mark()
}

func (h *history) restoreOld(*rapid.T) {
	if h.backup != "" {
		restore(h.tab, h.backup)
	}
}

func (h *history) shuffle(r *rapid.T) {
	h.pupils = rapid.Permutation(h.pupils).Draw(r, "order")
	h.mark()
}

func (h *history) handInMore(r *rapid.T) {
	_, p := h.anyRow(r)
	task := rapid.IntRange(1, 3).Draw(r, "task")
	for _, member := range h.pupils {
		isTheirs := member == p || p.team != "" && member.team == p.team
		if isTheirs && p.id != "" && !slices.Contains(member.tasks, task) {
			member.tasks = append(member.tasks, task)
		}
	}
	h.mark()
}

// upload feeds the download back in. Moodle changes the spaces in feedback.
func (h *history) upload(r *rapid.T) {
	file := download(h.tab, "gradebook")
	if h.form == asTable {
		h.table = cellsOf(r, file)
	}
	for row, p := range h.pupils {
		if h.inMoodle() {
			p.inMoodle = columnOf(r, file, "Grade")[row]
			p.feedback = strings.ReplaceAll(columnOf(r, file, "Feedback")[row], ". ", ".\n  ") + "   "
		}
	}
	h.mark()
}

// gradeInMoodle gives a grade there that no work earns, which is then the teacher's last word.
func (h *history) gradeInMoodle(r *rapid.T) {
	if _, p := h.anyRow(r); h.inMoodle() {
		p.written = append(p.written, h.newWords())
		p.feedback += p.written[len(p.written)-1]
		p.inMoodle = fmt.Sprint(h.words, ".3")
		p.overrule = ""
		h.mark()
	}
}

// giveBackInMoodle uploads, and then gives by hand the very grade that the work earns.
func (h *history) giveBackInMoodle(r *rapid.T) {
	if _, p := h.anyRow(r); h.inMoodle() && p.overrule != "" && p.overrule != p.earned() {
		h.upload(r)
		p.inMoodle = p.earned()
		p.overrule = ""
		h.mark()
	}
}

func (h *history) deleteInMoodle(r *rapid.T) {
	if _, p := h.anyRow(r); h.inMoodle() && p.comment != "" {
		h.upload(r)
		p.feedback = regexp.MustCompile(`\[Teacher:[^]]*]`).ReplaceAllString(p.feedback, "")
		p.deleted = true
		h.mark()
	}
}

// lendLink marks a round in which only a stranger hands in, with a pupil's link, and gets a zero for it.
func (h *history) lendLink(r *rapid.T) {
	_, p := h.anyRow(r)
	h.tab.Fill("students", "") // only new text takes the place of a file
	paste(h.tab, "Stranger "+h.linksOf(p)[0])
	enter(h.tab, 0, "overrule", "0")
	h.typeDesign(0, &pupil{}, "1")
	h.mark()
}

func (p *pupil) earned() string {
	sum := 0
	for _, task := range p.tasks {
		sum += taskWeights[task-1]
	}
	if design, err := strconv.Atoi(p.design); err == nil {
		return assignment.FormatGrade(float64(sum)/2 + float64(design)/4)
	}
	return strconv.Itoa(sum)
}

func (p *pupil) grade() string { return cmp.Or(p.overrule, p.inMoodle, p.earned()) }

func (h *history) check(r *rapid.T) {
	shown := rows(h.tab)
	if len(shown) != len(h.pupils) {
		r.Fatalf("%d students have %d rows in\n%s", len(h.pupils), len(shown), h.tab.Text())
	}
	if h.secret != "" && h.tab.Field("secret").Value != h.secret {
		r.Fatalf("the secret is %q, and the teacher has typed %q", h.tab.Field("secret").Value, h.secret)
	}
	file := download(h.tab, "gradebook")
	for row, p := range h.pupils {
		sharesID := func(other *pupil) bool {
			return other != p && p.id != "" && other.id == p.id && (p.team == "" || other.team != p.team)
		}
		hooks := shown[row].Hooks
		got := []any{hooks["earned"], hooks["grade"], inputOf(shown[row], "comment").Text, hooks["copy"] != ""}
		want := []any{p.earned(), p.grade(), p.comment, slices.ContainsFunc(h.pupils, sharesID)}
		if !slices.Equal(got, want) || h.gradesIn(r, file)[row] != p.grade() {
			r.Fatalf("row %d has %v, want %v, in\n%s\n%s", row, got, want, h.tab.Text(), file)
		}
		if h.inMoodle() {
			p.checkFeedback(r, columnOf(r, file, "Feedback")[row])
		}
	}
}

// gradesIn returns the newest column of grades in a download.
func (h *history) gradesIn(r *rapid.T, file string) (grades []string) {
	heading := "Grade"
	for _, cell := range cellsOf(r, file)[0] {
		if strings.HasPrefix(cell, "RobotWorld: Grade") || cell == "Model" {
			heading = cell
		}
	}
	for _, grade := range columnOf(r, file, heading) {
		grades = append(grades, strings.TrimSuffix(grade, "%"))
	}
	return grades
}

func (p *pupil) checkFeedback(r *rapid.T, feedback string) {
	words := slices.Clone(p.written)
	if p.comment != "" && !p.deleted {
		words = append(words, p.comment)
	}
	isMissing := func(word string) bool { return !strings.Contains(feedback, word) }
	hasOthers := strings.Count(feedback, "word") != len(words)
	if slices.ContainsFunc(words, isMissing) || hasOthers || strings.Count(feedback, "Counted:") != 1 {
		r.Fatalf("the feedback is %q, and the teacher has written %q", feedback, words)
	}
}
