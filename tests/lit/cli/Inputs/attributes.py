"""Sets or prints what a file has besides its contents."""

import os
import struct
import sys

OWNER, USER, GROUP, MASK, OTHERS = 1, 2, 4, 16, 32
ACCESS_LIST = struct.pack("<I", 2) + b"".join(
    struct.pack("<HHi", *entry)
    for entry in [(OWNER, 6, -1), (USER, 4, 1234), (GROUP, 0, -1), (MASK, 4, -1), (OTHERS, 0, -1)]
)

action, path = sys.argv[1:]
if action == "set":
    os.setxattr(path, "user.origin", b"tuned")
    os.setxattr(path, "system.posix_acl_access", ACCESS_LIST)
elif action == "set-default":
    os.setxattr(path, "system.posix_acl_default", ACCESS_LIST)
else:
    status = os.stat(path)
    print(status.st_uid, status.st_gid, oct(status.st_mode))
    print({name: os.getxattr(path, name) for name in sorted(os.listxattr(path))})
