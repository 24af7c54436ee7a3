export { expect } from "@playwright/test";
export { expectAccessible, expectNoSidewaysScroll } from "./checks";
export { downloaded, open, openAsGiven, PAGE_URL, skipWithoutChromium, test } from "./fixture";
export { cellPoint, clickCell, dragCell } from "./grid";
export { LAPTOP, PHONE, PROJECTOR, WALL } from "./screens";
export { walk, wallFaults } from "./wall";
