#ifndef TESTS_SUPPORT_PORT_H
#define TESTS_SUPPORT_PORT_H

#include <stdint.h>

// A UDP port that nothing has bound, and that no other test is given until this program ends.
uint16_t free_udp_port(void);

#endif
