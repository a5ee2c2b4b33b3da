package main

import (
	"fmt"
	"math"
	"slices"
)

const rowFormat = "| %-60s | %11s | %11s | %6s | %-15s |\n"

// noTarget marks a figure that is only reported.
const noTarget = 0

func printHeading() {
	fmt.Printf(rowFormat, "measure", "RobotWorld", "bare table", "ratio", "target")
	fmt.Printf(rowFormat, "---", "---:", "---:", "---:", "---")
}

// printRatio prints a row of the table; format spells a value with its unit.
func printRatio(measure, format string, game, bare, target float64) {
	ratio, verdict := game/bare, ""
	if target != noTarget {
		verdict = fmt.Sprintf("%gx: met", target)
		if ratio > target {
			verdict = fmt.Sprintf("%gx: MISSED", target)
		}
	}
	times := fmt.Sprintf("%.2fx", ratio)
	fmt.Printf(rowFormat, measure, fmt.Sprintf(format, game), fmt.Sprintf(format, bare), times, verdict)
}

// printValue prints a row for which a ratio would mean nothing.
func printValue(measure, game, bare string) {
	fmt.Printf(rowFormat, measure, game, bare, "", "")
}

// percentile is by nearest rank, so it is always one of the samples.
func percentile(samples []float64, percent float64) float64 {
	rank := int(math.Ceil(percent * float64(len(samples)) / 100))
	return slices.Sorted(slices.Values(samples))[rank-1]
}

func median(samples []float64) float64 { return percentile(samples, 50) }
