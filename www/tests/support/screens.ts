// Options for `test.use(PHONE)`; for a change in mid-test, `page.setViewportSize(PHONE.viewport)`.

export const LAPTOP = { viewport: { width: 1280, height: 800 } };
export const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true };
export const PROJECTOR = { viewport: { width: 1024, height: 768 } };
export const WALL = { viewport: { width: 1920, height: 1080 } };
