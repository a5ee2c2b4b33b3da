// Command classroom is RobotWorld with the tools of a teacher. The page fetches it when one of them is opened.
package main

import (
	"robotworld/app/robotrun"
	"robotworld/app/robotwars"
	"robotworld/app/rogue101"
	"robotworld/app/ui"
)

func main() { ui.Run(robotwars.Game{}, robotrun.Game{}, rogue101.Game{}) }
