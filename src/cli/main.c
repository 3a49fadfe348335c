#include "cli/cli.h"
#include "os/program.h"

int main(int argc, char **argv) {
    os_program_start(&argc, &argv);
    return (int)cli_run(argv + 1, argc - 1, stdin, stdout, stderr);
}
