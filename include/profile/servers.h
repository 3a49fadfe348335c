// The dedicated servers that a player has used. Change them in place, then call profile_save.
#ifndef PROFILE_SERVERS_H
#define PROFILE_SERVERS_H

#include "profile/profile.h"

enum {
    MAX_KNOWN_SERVERS = 16
};

typedef struct {
    int32_t count;
    char addresses[MAX_KNOWN_SERVERS][ADDRESS_SIZE]; // as typed, the latest first
} KnownServers;

KnownServers *profile_servers(Profile *profile);

// Puts it first. When the list is full the last one makes way.
void servers_remember(KnownServers *servers, const char *address);
void servers_forget(KnownServers *servers, const char *address);

#endif
