// An input's bytes laid over a well-formed packet. Zeros then get past every check, whatever the
// protocol's layouts are, so seeds do not go stale.
#ifndef TESTS_FUZZ_OVERLAY_H
#define TESTS_FUZZ_OVERLAY_H

#include "net/packet.h"

// A size, and as many of that many bytes as are left.
ByteReader overlay_read(ByteReader *input);

// From the packet's second byte on. With `cut` the packet ends where the bytes do.
void overlay(Packet *packet, ByteReader bytes, bool cut);

#endif
