// Usage: gate MODE < COMMANDS
// Prints the required mode, the block message, the verdict and the reasons of each NUL-terminated command.

#include <ambit.h>
#include <stdio.h>
#include <stdlib.h>

static void fail(const char* error) {
  fprintf(stderr, "%s\n", error ? error : "out of memory");
  exit(1);
}

int main(int argc, char** argv) {
  char* error = NULL;
  ambit_policy* policy = ambit_policy_load(NULL, argc > 1 ? argv[1] : NULL, NULL, &error);
  if (!policy) fail(error);

  char* command = NULL;
  size_t capacity = 0;
  while (getdelim(&command, &capacity, '\0', stdin) > 0) {
    ambit_decision* decision = ambit_judge(policy, AMBIT_SHELL, command, NULL, &error);
    if (!decision) fail(error);
    printf("%s\t%s\t%s", decision->required, decision->block_message ? decision->block_message : "",
           ambit_verdict_name(decision->verdict));
    for (size_t i = 0; i < decision->reason_count; ++i) printf("\t%s", decision->reasons[i]);
    putchar('\n');
    ambit_decision_free(decision);
  }
  free(command);
  ambit_policy_free(policy);
  return 0;
}
