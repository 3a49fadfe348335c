// What the files of the simulated LAN and its rigs share. Tests include net/lan.h.
#ifndef TESTS_NET_MACHINE_H
#define TESTS_NET_MACHINE_H

#include <stdlib.h>

#include "net/lan.h"

static inline void need(bool enough) {
    if (!enough) {
        abort();
    }
}

void machine_start(Machine *machine);
void machine_run_frame(Machine *machine);
void machine_play_at_random(Machine *machine);
void machine_destroy(Machine *machine);

#endif
