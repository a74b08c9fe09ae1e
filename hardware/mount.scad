// A tilting mount for a Raspberry Pi Camera Module 2 or 3. It has not been printed.
//
// The camera screws to the carrier, which hinges in the fork of either the clamp (for a tube) or the socket (for a
// 1/4-20 screw). Each part lies as it prints, with no supports. Lengths are in millimetres.

/* [What to make] */
part = "all"; // [all, carrier, clamp, socket, assembled]
// Degrees from straight down, in the assembled view
tilt = 0; // [-10:90]

/* [Arm] */
tube_diameter = 16;
// A 1/4-20 nut: across its flats, and its thickness
nut = [11.1, 5.6];

/* [Camera] */
board = [25, 24];
hole_spacing = [21, 12.5];
// From the edge opposite the ribbon to the first two holes
hole_inset = 2;
// Room behind the board for its ribbon connector
post_height = 4;
ribbon_width = 16;

/* [Printing] */
wall = 4;
// Added to the width of every hole and slot
clearance = 0.3;
// The bolts of the hinge and the clamp
bolt_diameter = 4;

/* [Hidden] */
$fa = 5;
$fs = 0.4;
overlap = 0.01;

plate = 3;
post_diameter = 4.5;
camera_screw = 2;
tripod_screw = 6.35;
knuckle = bolt_diameter + 10;          // Across the flats of the hinge, and so the height of the fork
swing = knuckle / 2 / cos(22.5) + 1;   // The room that a knuckle needs to turn
tongue = 8;
fork_width = tongue + clearance + 2 * wall;
fork_reach = 2 * swing;                // From the fork's root to the hinge
ring_radius = (tube_diameter + clearance) / 2 + wall;
clamp_gap = 3;
board_start = swing + 2;               // From the hinge to the camera's board
ribbon_slot = board_start + board.y + 10;
socket_floor = 2;                      // Thin, because a tripod screw is only about 5 mm long
socket_depth = socket_floor + nut[1] + clearance + wall;
socket_width = max(nut[0] / cos(30) + 2 * wall, fork_width);

assert(len([for (name = ["all", "carrier", "clamp", "socket", "assembled"]) if (name == part) name]) == 1,
       "part must be all, carrier, clamp, socket or assembled");
assert(tilt >= -10 && tilt <= 90, "tilt must be from -10 to 90 degrees");
assert(tube_diameter >= 8 && tube_diameter <= 40, "tube_diameter must be from 8 to 40");
assert(wall >= 2.4 && wall <= 6, "wall must be from 2.4 to 6: strong, but able to flex");
assert(clearance >= 0 && clearance <= 1, "clearance must be from 0 to 1");
assert(bolt_diameter >= 3 && bolt_diameter <= 6, "bolt_diameter must be from 3 to 6");
assert(post_height >= 3, "post_height must be 3 or more, to clear the ribbon connector");
assert(hole_spacing.x < board.x && hole_inset + hole_spacing.y < board.y, "the holes must lie on the board");
assert(ribbon_width + 4 <= board.x, "the ribbon's slot must fit in the carrier");
assert(nut[0] > tripod_screw + 2, "the nut must be wider than its screw");

// A hole along y, with a pointed roof that prints without support.
module bore(diameter, length) {
    radius = (diameter + clearance) / 2;
    rotate([90, 0, 0]) linear_extrude(length, center = true) {
        circle(radius);
        rotate(45) square(radius);
    }
}

// A bar on the bed, from x = -length to a knuckle around x = 0. The knuckle is an octagon, so it overhangs by no
// more than 45 degrees.
module hinge_bar(length, width) {
    difference() {
        translate([0, 0, knuckle / 2]) rotate([90, 0, 0]) linear_extrude(width, center = true) {
            rotate(22.5) circle(d = knuckle / cos(22.5), $fn = 8);
            translate([-length, -knuckle / 2]) square([length, knuckle]);
        }
        translate([0, 0, knuckle / 2]) bore(bolt_diameter, width + 1);
    }
}

// Two cheeks that reach along x from a root at x = 0, and run back into the part that bears them.
module fork(embedded) {
    difference() {
        translate([fork_reach, 0, 0]) hinge_bar(fork_reach + embedded, fork_width);
        translate([1, -(tongue + clearance) / 2, -1]) cube([2 * fork_reach, tongue + clearance, knuckle + 2]);
    }
}

module at_camera_holes() {
    for (x = [0, hole_spacing.y], y = [-0.5, 0.5] * hole_spacing.x) translate([board_start + hole_inset + x, y, 0])
        children();
}

// The hinge is at x = 0. The camera faces up, and its ribbon leaves along x and dives through the slot.
module carrier() {
    corner = 2;
    difference() {
        union() {
            rotate(180) hinge_bar(swing + 1, tongue);
            linear_extrude(plate) offset(corner) offset(-corner) translate([swing, -board.x / 2 - 2])
                square([ribbon_slot + 6 - swing, board.x + 4]);
            at_camera_holes() cylinder(d = post_diameter, h = plate + post_height);
        }
        at_camera_holes() translate([0, 0, -1]) cylinder(d = camera_screw + clearance, h = plate + post_height + 2);
        translate([ribbon_slot, 0, 0]) cube([4, ribbon_width + 1 + clearance, 3 * plate], center = true);
    }
}

// A split ring around the z axis, which slides over the tube's end. A bolt through its ears pinches it.
module clamp() {
    ears = ring_radius + knuckle / 2;
    difference() {
        union() {
            cylinder(r = ring_radius, h = knuckle);
            translate([ring_radius, 0, 0]) fork(embedded = ring_radius);
            translate([-ears, 0, 0]) rotate(180) hinge_bar(ears, clamp_gap + 2 * wall);
        }
        translate([0, 0, -1]) cylinder(d = tube_diameter + clearance, h = knuckle + 2);
        translate([-ears - knuckle, -clamp_gap / 2, -1]) cube([ears + knuckle, clamp_gap, knuckle + 2]);
    }
}

// The screw enters along x through the face at x = 0, into a nut that drops in from above.
module socket() {
    difference() {
        union() {
            translate([0, -socket_width / 2, 0]) cube([socket_depth, socket_width, socket_width]);
            translate([socket_depth, 0, 0]) fork(embedded = overlap);
        }
        translate([0, 0, socket_width / 2]) {
            rotate(90) bore(tripod_screw, 2 * (socket_depth - 1));
            hull() for (z = [0, socket_width]) translate([socket_floor, 0, z]) rotate([0, 90, 0])
                cylinder(d = (nut[0] + clearance) / cos(30), h = nut[1] + clearance, $fn = 6);
        }
    }
}

// These two place parts on a tube that lies along x.
module on_tube() {
    rotate([0, 90, 0]) translate([0, 0, -knuckle / 2]) children();
}

module in_fork() {
    translate([0, 0, -ring_radius - fork_reach]) rotate([180, tilt, 0]) translate([0, 0, -knuckle / 2]) children();
}

// For looking at, not for printing: the tube and the camera are only there for scale.
module assembled() {
    color("steelblue") on_tube() clamp();
    color("orange") in_fork() carrier();
    %color("silver") rotate([0, 90, 0]) translate([0, 0, -15]) cylinder(d = tube_diameter, h = 80);
    %in_fork() translate([board_start, 0, plate + post_height]) {
        color("seagreen") translate([0, -board.x / 2, 0]) cube([board.y, board.x, 1]);
        color("dimgray") translate([hole_inset + hole_spacing.y, 0, 1]) cylinder(d = 9, h = 7);
    }
}

module all_parts() {
    gap = 6;
    color("orange") carrier();
    color("steelblue") translate([20, board.x / 2 + gap + max(ring_radius, fork_width / 2), 0]) clamp();
    color("steelblue") translate([0, -board.x / 2 - gap - socket_width / 2, 0]) socket();
}

if (part == "all") all_parts();
if (part == "carrier") carrier();
if (part == "clamp") clamp();
if (part == "socket") socket();
if (part == "assembled") assembled();
