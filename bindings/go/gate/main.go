// Usage: gate MODE < COMMANDS
// Prints the required mode, the block message, the verdict and the reasons of each NUL-terminated command.
package main

import (
	"bufio"
	"fmt"
	"io"
	"log"
	"os"
	"strings"

	"ambit"
)

func main() {
	var options ambit.Options
	if len(os.Args) > 1 {
		options.Mode = os.Args[1]
	}
	policy, err := ambit.Load(options)
	check(err)

	commands, output := bufio.NewReader(os.Stdin), bufio.NewWriter(os.Stdout)
	for {
		command, err := commands.ReadString(0)
		if err == io.EOF {
			break
		}
		check(err)
		decision, err := policy.Judge(ambit.Shell, strings.TrimSuffix(command, "\x00"), "")
		check(err)
		fields := []string{decision.Required, decision.BlockMessage, decision.Verdict.String()}
		fmt.Fprintln(output, strings.Join(append(fields, decision.Reasons...), "\t"))
	}
	check(output.Flush())
}

func check(err error) {
	if err != nil {
		log.Fatal(err)
	}
}
