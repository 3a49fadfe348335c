// SDLNet_ResolveHost shares one buffer between threads, and an abandoned lookup may still be
// running when the next one starts, so this calls getaddrinfo.
#ifdef _WIN32
#include <winsock2.h>

#include <ws2tcpip.h>
#else
#define _POSIX_C_SOURCE 200809L
#include <arpa/inet.h>
#include <netdb.h>
#include <netinet/in.h>
#include <sys/socket.h>
#endif

#include <SDL.h>
#include <stdlib.h>
#include <string.h>

#include "platform/udp.h"

struct Lookup {
    SDL_atomic_t holders; // the caller and the thread; the last to let go frees it
    SDL_atomic_t state;   // a LookupState, set after `ip`
    uint32_t ip;
    char name[HOST_NAME_SIZE];
};

void lookup_end(Lookup *lookup) {
    if (lookup != NULL && SDL_AtomicDecRef(&lookup->holders)) {
        free(lookup);
    }
}

static int resolve(void *argument) {
    Lookup *lookup = argument;
    const struct addrinfo hints = {.ai_family = AF_INET, .ai_socktype = SOCK_DGRAM};
    struct addrinfo *found = NULL;
    if (getaddrinfo(lookup->name, NULL, &hints, &found) == 0) {
        struct sockaddr_in inet;
        memcpy(&inet, found->ai_addr, sizeof inet);
        lookup->ip = ntohl(inet.sin_addr.s_addr);
        freeaddrinfo(found);
    }
    const bool usable = lookup->ip != 0 && lookup->ip != IP_BROADCAST;
    SDL_AtomicSet(&lookup->state, usable ? LOOKUP_FOUND : LOOKUP_FAILED);
    lookup_end(lookup);
    return 0;
}

Lookup *lookup_start(const char *name) {
    Lookup *lookup = calloc(1, sizeof *lookup);
    if (lookup == NULL) {
        return NULL;
    }
    SDL_strlcpy(lookup->name, name, sizeof lookup->name);
    SDL_AtomicSet(&lookup->holders, 2);
    SDL_Thread *thread = SDL_CreateThread(resolve, "name lookup", lookup);
    if (thread == NULL) {
        free(lookup);
        return NULL;
    }
    SDL_DetachThread(thread);
    return lookup;
}

LookupState lookup_poll(Lookup *lookup, uint32_t *ip) {
    const LookupState state = (LookupState)SDL_AtomicGet(&lookup->state);
    if (state == LOOKUP_FOUND) {
        *ip = lookup->ip;
    }
    return state;
}
