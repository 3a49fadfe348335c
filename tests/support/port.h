#ifndef TESTS_SUPPORT_PORT_H
#define TESTS_SUPPORT_PORT_H

#include <stdint.h>

// A UDP port that nothing has bound just now, so that tests can run side by side.
uint16_t free_udp_port(void);

#endif
