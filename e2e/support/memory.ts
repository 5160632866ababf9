import type { Page } from '@playwright/test';

/** Bytes of heap and buffers that the page and all its workers still hold after a collection. */
export async function liveBytes(page: Page): Promise<number> {
  const session = await page.context().newCDPSession(page);
  let lastId = 0;
  const sendTo = (sessionId: string, method: string) =>
    new Promise<{ usedSize: number; backingStorageSize: number }>((resolve) => {
      const id = ++lastId;
      session.on('Target.receivedMessageFromTarget', ({ message }) => {
        const reply = JSON.parse(message);
        if (reply.id === id) resolve(reply.result);
      });
      void session.send('Target.sendMessageToTarget', {
        sessionId,
        message: JSON.stringify({ id, method }),
      });
    });

  let total = 0;
  for (const { targetId, type } of (await session.send('Target.getTargets')).targetInfos) {
    if (type !== 'page' && type !== 'worker') continue;
    const { sessionId } = await session.send('Target.attachToTarget', { targetId, flatten: false });
    await sendTo(sessionId, 'HeapProfiler.collectGarbage');
    const { usedSize, backingStorageSize } = await sendTo(sessionId, 'Runtime.getHeapUsage');
    total += usedSize + backingStorageSize;
  }
  await session.detach();
  return total;
}
