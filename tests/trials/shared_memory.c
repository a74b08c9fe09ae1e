// Loaded before libcamera on a kernel with no dma-bufs. The virtual camera asks /dev/udmabuf to wrap shared memory as
// one, and gets the shared memory itself.

#include <linux/dma-buf.h>
#include <linux/fcntl.h>
#include <linux/udmabuf.h>
#include <string.h>
#include <sys/syscall.h>
#include <unistd.h>

int open64(const char* path, int flags, int mode) {
    return (int)syscall(SYS_openat, AT_FDCWD, strcmp(path, "/dev/udmabuf") == 0 ? "/dev/null" : path, flags, mode);
}

int open(const char* path, int flags, int mode) {
    return open64(path, flags, mode);
}

int ioctl(int device, unsigned long request, void* argument) {
    if (request == DMA_BUF_IOCTL_SYNC) return 0;
    if (request == UDMABUF_CREATE) return dup((int)((const struct udmabuf_create*)argument)->memfd);
    return (int)syscall(SYS_ioctl, device, request, argument);
}
